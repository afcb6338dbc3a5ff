FROM python:3.11-slim-bookworm AS build
# For voice: --build-arg EXTRAS=[voice]
ARG EXTRAS=""
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY models models
COPY persona persona
RUN python -m venv /opt/crosstalk \
    && /opt/crosstalk/bin/pip install --no-cache-dir --constraint constraints.txt ".$EXTRAS"

FROM python:3.11-slim-bookworm
# redis-server is for a container run without REDIS_URL.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 crosstalk \
    && install -d -o crosstalk /data /cache
COPY --from=build /opt/crosstalk /opt/crosstalk
ENV PATH=/opt/crosstalk/bin:$PATH CROSSTALK_HOME=/data XDG_CACHE_HOME=/cache
USER 10001
WORKDIR /home/crosstalk
VOLUME ["/data", "/cache"]
# The first start downloads the base model.
HEALTHCHECK --interval=30s --timeout=5s --start-period=10m \
    CMD ["python", "-c", "import urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:9464/health')"]
ENTRYPOINT ["crosstalk"]
CMD ["serve"]
