# Build from the project's root: docker build --file deploy/Dockerfile --tag codexarena .
FROM python:3.12-slim-trixie AS build
COPY . /source
RUN python -m venv /opt/codexarena \
    && /opt/codexarena/bin/pip install --no-cache-dir --constraint /source/requirements.txt "/source[s3]"

FROM python:3.12-slim-trixie
# Pillow needs FriBiDi to draw Arabic, Hebrew and the Indic scripts in link previews. Backups need pg_dump.
RUN apt-get update && apt-get install --yes --no-install-recommends libfribidi0 postgresql-client-17 \
    && rm -r /var/lib/apt/lists/*
COPY --from=build /opt/codexarena /opt/codexarena
RUN useradd --system --uid 1000 arena && install --directory --owner arena /data
USER arena
ENV PATH=/opt/codexarena/bin:$PATH CODEXARENA_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["codexarena", "up", "--host", "0.0.0.0"]
