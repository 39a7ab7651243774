# docker build -t knotline .                  the CPU image
# docker build -t knotline --target gpu .     the NVIDIA image; run it with --gpus all

FROM python:3.14-slim-bookworm AS build-cpu
ENV PIP_NO_CACHE_DIR=1
RUN python -m venv /opt/knotline
COPY . /src
RUN /opt/knotline/bin/pip install "/src[s3]"

# TensorRT and the CUDA libraries come as wheels. The container toolkit supplies the driver.
FROM build-cpu AS build-gpu
RUN /opt/knotline/bin/pip install "/src[gpu]"

FROM python:3.14-slim-bookworm AS base
RUN useradd --uid 10001 --groups dialout --create-home knotline \
    && install -d -o knotline -g knotline /data
ENV PATH=/opt/knotline/bin:$PATH \
    KNOTLINE_HOST=0.0.0.0 \
    KNOTLINE_PORT=8000 \
    KNOTLINE_DATA=/data \
    XDG_CACHE_HOME=/data/cache
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10m \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection(os.environ['KNOTLINE_HOST'], int(os.environ['KNOTLINE_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["knotline"]
CMD ["serve"]

FROM base AS gpu
ENV NVIDIA_VISIBLE_DEVICES=all \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
COPY --from=build-gpu /opt/knotline /opt/knotline

FROM base AS cpu
COPY --from=build-cpu /opt/knotline /opt/knotline
