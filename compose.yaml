services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://nightfall:${POSTGRES_PASSWORD:-nightfall}@postgres:5432/nightfall
      DATA_DIR: /data
    # Where `backup` puts its files.
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s

  # It publishes no port, so only the bot can reach it.
  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: nightfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-nightfall}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=nightfall"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  postgres:
