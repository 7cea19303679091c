# From the top of the checkout: docker build -f deploy/Dockerfile -t leyline-server .
FROM debian:12 AS build
WORKDIR /source
COPY . .
RUN ./run package

FROM debian:12-slim
RUN --mount=from=build,source=/source/build/packages,target=/packages \
    useradd --uid 7460 --user-group --home-dir /var/lib/leyline --shell /usr/sbin/nologin leyline \
    && apt-get update \
    && apt-get install -y --no-install-recommends curl /packages/leyline-server_*.deb \
    && rm -rf /var/lib/apt/lists/*

ENV LEYLINE_DATA=/var/lib/leyline LEYLINE_METRICS=0.0.0.0:9460
USER 7460:7460
VOLUME /var/lib/leyline
EXPOSE 7460 9460
HEALTHCHECK --timeout=5s --start-period=1m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:9460/healthz"]
ENTRYPOINT ["leyline-server"]
