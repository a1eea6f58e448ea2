package server

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/denizen-sim/denizen"
)

// measure adds /metrics, and times every request by its route.
func (s *Server) measure(mux *http.ServeMux) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), runMetrics{s})
	with := promauto.With(registry)
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "denizen_streams", Help: "Open WebSocket streams."}, func() float64 { return float64(s.streams.Load()) })
	seconds := with.NewHistogramVec(prometheus.HistogramOpts{Name: "denizen_http_request_seconds", Help: "Time to answer, by route."}, []string{"route"})
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		mux.ServeHTTP(w, r)
		seconds.WithLabelValues(r.Pattern).Observe(time.Since(began).Seconds())
	})
}

var (
	runsMetric   = prometheus.NewDesc("denizen_runs", "Stored runs.", []string{"status"}, nil)
	tickMetric   = prometheus.NewDesc("denizen_run_tick", "A running run's last committed tick.", []string{"run"}, nil)
	callsMetric  = prometheus.NewDesc("denizen_run_model_calls_total", "Model calls since the run began to play here.", []string{"run"}, nil)
	tokensMetric = prometheus.NewDesc("denizen_run_tokens_total", "Tokens read and written since the run began to play here.", []string{"run"}, nil)
	costMetric   = prometheus.NewDesc("denizen_run_cost_dollars_total", "Cost since the run began to play here, if prices are known.", []string{"run"}, nil)
)

type runMetrics struct{ server *Server }

// Describe is empty: the collector is unchecked, since its series come and go.
func (runMetrics) Describe(chan<- *prometheus.Desc) {}

func (m runMetrics) Collect(to chan<- prometheus.Metric) {
	infos, err := m.server.workspace.Runs(context.Background())
	if err != nil {
		to <- prometheus.NewInvalidMetric(runsMetric, err)
	}
	counts := map[denizen.Status]float64{denizen.Running: 0}
	for _, info := range infos {
		if counts[info.Status]++; info.Status == denizen.Running {
			to <- prometheus.MustNewConstMetric(tickMetric, prometheus.GaugeValue, float64(info.Tick), info.Name)
		}
		if p := m.server.withProgress(info).Progress; p != nil {
			to <- prometheus.MustNewConstMetric(callsMetric, prometheus.CounterValue, float64(p.ModelCalls), info.Name)
			to <- prometheus.MustNewConstMetric(tokensMetric, prometheus.CounterValue, float64(p.Tokens.Input+p.Tokens.Output), info.Name)
			if p.CostUSD != nil {
				to <- prometheus.MustNewConstMetric(costMetric, prometheus.CounterValue, *p.CostUSD, info.Name)
			}
		}
	}
	for status, n := range counts {
		to <- prometheus.MustNewConstMetric(runsMetric, prometheus.GaugeValue, n, string(status))
	}
}
