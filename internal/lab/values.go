package lab

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
)

// Quarters splits numbers, which it sorts, into up to four bands of about equal size.
func Quarters(numbers []float64) (order []string, band func(float64) string) {
	slices.Sort(numbers)
	var tops []float64
	for quarter, from := 1, 0; from < len(numbers); quarter++ {
		top, to := numbers[max(quarter*len(numbers)/4-1, from)], from
		for to < len(numbers) && numbers[to] <= top {
			to++
		}
		label := strconv.FormatFloat(top, 'f', -1, 64)
		if numbers[from] < top {
			label = fmt.Sprintf("%s to %s", strconv.FormatFloat(numbers[from], 'f', -1, 64), label)
		}
		tops, order, from = append(tops, top), append(order, label), to
	}
	return order, func(x float64) string {
		i, _ := slices.BinarySearch(tops, x)
		return order[min(i, len(order)-1)]
	}
}

// InOrder lists the different values: as known has them, then by number, then by the alphabet.
func InOrder(values, known []string) []string {
	rank := map[string]int{}
	for _, value := range values {
		rank[value] = len(known)
	}
	for i, value := range known {
		if _, present := rank[value]; present {
			rank[value] = i
		}
	}
	delete(rank, "")
	return slices.SortedFunc(maps.Keys(rank), func(a, b string) int {
		x, _ := strconv.ParseFloat(a, 64) // words are all 0
		y, _ := strconv.ParseFloat(b, 64)
		return cmp.Or(rank[a]-rank[b], cmp.Compare(x, y), cmp.Compare(a, b))
	})
}

// Pick lists the values at some rows.
func Pick[T any](values []T, rows []int) []T {
	picked := make([]T, len(rows))
	for i, row := range rows {
		picked[i] = values[row]
	}
	return picked
}

// Shuffled puts options in an order that depends on the keys alone.
func Shuffled[T any](options []T, seed int64, key uint64) []T {
	options = slices.Clone(options)
	rand.New(rand.NewPCG(uint64(seed), key)).Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] }) //nolint:gosec // seeded on purpose
	return options
}

// Indicator is 1 for true and 0 for false.
func Indicator(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
