# Copy example.env to .env, put fullchain.pem and privkey.pem in certificates/, then: docker compose up --build
name: codexarena

x-site: &site
  build: { context: .., dockerfile: deploy/Dockerfile }
  env_file: .env
  environment:
    CODEXARENA_ENV: production
    DATABASE_URL: postgres://arena:${POSTGRES_PASSWORD:?}@postgres/arena
    REDIS_URL: redis://redis:6379/0
    TRUSTED_PROXY_COUNT: "1"
  volumes: [data:/data]
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }

x-web: &web
  <<: *site
  command: codexarena serve --host 0.0.0.0

services:
  migrate:
    <<: *site
    command: codexarena migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  pages: *web
  web1: *web
  web2: *web

  worker:
    <<: *site
    command: celery --app codexarena.celery worker --concurrency 3

  referee:
    <<: *site
    command: celery --app codexarena.celery worker --concurrency 2 --queues referee

  ladder:
    <<: *site
    command: nice celery --app codexarena.celery worker --concurrency 1 --queues ladder

  beat:
    <<: *site
    command: celery --app codexarena.celery beat

  nginx:
    image: nginx:1.30
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./certificates:/etc/nginx/certificates:ro
    restart: unless-stopped
    depends_on: [pages, web1, web2]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: arena
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    command: postgres -c max_connections=200
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username arena
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in Redis needs to outlive it.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

networks:
  # Without IPv6 of its own, Docker passes every IPv6 visitor on from one address. This needs Docker 27 or newer.
  default: { enable_ipv6: true }

volumes:
  data:
  postgres:
