services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?Set TELEGRAM_BOT_TOKEN to the token from @BotFather}
      TELEGRAM_PROXY: ${TELEGRAM_PROXY:-}
      CROSSTALK_API_KEY: ${CROSSTALK_API_KEY:-}
      HF_ENDPOINT: ${HF_ENDPOINT:-https://huggingface.co}
      REDIS_URL: redis://redis:6379/0
    volumes:
      - ./config.yaml:/home/crosstalk/config.yaml:ro
      - data:/data
      - cache:/cache
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always", "--save", ""]
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

volumes:
  cache:
  data:
  redis:
