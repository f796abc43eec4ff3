# docker build --target serving -t raise:dev .
# docker build --target training -t raise-training:dev .
# docker build --target tgi -t raise-tgi:dev .

# TGI keeps its Python under /root, where a pod that is not root could not read it.
FROM ghcr.io/huggingface/text-generation-inference:3.3.6 AS tgi
RUN chmod o+x /root

FROM python:3.11-slim-bookworm AS base
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /var/lib/raise raise \
    && install -d -o raise /opt/raise/cache /var/lib/raise /srv/models
ENV PATH=/opt/raise/venv/bin:$PATH RAISE_CACHE=/opt/raise/cache RAISE_HOME=/var/lib/raise

FROM base AS serving-packages
WORKDIR /source
COPY . .
RUN python -m venv /opt/raise/venv && pip install --no-cache-dir -c constraints.txt '.[s3]'

FROM serving-packages AS training-packages
RUN pip install --no-cache-dir -c constraints.txt '.[s3,train]'

# Whatever a pod needs is fetched here, so that it downloads nothing.
FROM base AS serving
COPY --from=serving-packages /opt/raise/venv /opt/raise/venv
USER 10001
RUN RAISE_DATABASE_URL=postgresql://elsewhere raise fetch
CMD ["raise", "up"]

# It also has the Postgres that a job's throwaway database runs on.
FROM base AS training
COPY --from=training-packages /opt/raise/venv /opt/raise/venv
USER 10001
RUN raise fetch
# GKE mounts the GPU's driver there, and leaves it to the image to look.
ENV LD_LIBRARY_PATH=/usr/local/nvidia/lib64
CMD ["raise", "jobs", "run", "--if-due"]
