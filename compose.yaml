services:
  playbooth:
    build: .
    restart: unless-stopped
    stop_grace_period: 45s
    ports: ["127.0.0.1:3000:3000"]
    environment:
      DATABASE_URL: postgres://playbooth:${POSTGRES_PASSWORD:?Set it in .env}@postgres/playbooth
      PLAYBOOTH_SECRET: ${PLAYBOOTH_SECRET:?Set it in .env, with at least 32 characters}
      PLAYBOOTH_URL: ${PLAYBOOTH_URL:-http://localhost:3000}
    env_file: .env
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: playbooth
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "playbooth"]
      interval: 2s
      retries: 30

volumes:
  database:
