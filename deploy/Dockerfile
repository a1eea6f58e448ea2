# From the root of a clone: docker build -f deploy/Dockerfile -t denizen .
FROM golang:1.26 AS build
ENV CGO_ENABLED=0 GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -ldflags="-s -w" -o /out/denizen ./cmd/denizen && mkdir /out/data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/denizen /usr/local/bin/denizen
COPY --from=build --chown=nonroot:nonroot /out/data /data
ENV DENIZEN_DB=/data/denizen.db XDG_CACHE_HOME=/data/cache XDG_CONFIG_HOME=/data/config TMPDIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 7420
ENTRYPOINT ["/usr/local/bin/denizen"]
CMD ["serve", "--addr", "0.0.0.0:7420"]
