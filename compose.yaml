services:
  bot:
    build:
      context: .
      args:
        EXTRAS: ${CROSSTALK_EXTRAS:-}
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?Set TELEGRAM_BOT_TOKEN to the token from @BotFather}
      TELEGRAM_PROXY: ${TELEGRAM_PROXY:-}
      CROSSTALK_API_KEY: ${CROSSTALK_API_KEY:-}
      CROSSTALK_HEARING_KEY: ${CROSSTALK_HEARING_KEY:-}
      CROSSTALK_SPEAKING_KEY: ${CROSSTALK_SPEAKING_KEY:-}
      CROSSTALK_GENERATOR: ${CROSSTALK_GENERATOR:-}
      CROSSTALK_LOCALHOST: host.docker.internal
      HF_ENDPOINT: ${HF_ENDPOINT:-https://huggingface.co}
      REDIS_URL: redis://redis:6379/0
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      - ./config.yaml:/home/crosstalk/config.yaml:ro
      - data:/data
      - cache:/cache
    depends_on:
      redis:
        condition: service_healthy
      ollama-pull:
        condition: service_completed_successfully
        required: false

  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always", "--save", ""]
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

  # CROSSTALK_GENERATOR='http://ollama:11434/v1#qwen3' docker compose --profile ollama up -d
  ollama:
    image: ollama/ollama
    profiles: [ollama]
    restart: unless-stopped
    environment:
      OLLAMA_KEEP_ALIVE: "-1"
      OLLAMA_CONTEXT_LENGTH: "8192"
      OLLAMA_NUM_PARALLEL: "4"
    volumes:
      - ollama:/root/.ollama
    healthcheck:
      test: ["CMD", "ollama", "list"]
      interval: 5s

  ollama-pull:
    image: ollama/ollama
    profiles: [ollama]
    environment:
      OLLAMA_HOST: ollama:11434
      GENERATOR: ${CROSSTALK_GENERATOR:-qwen3}
    entrypoint: ["/bin/sh", "-c", 'ollama show "$${GENERATOR##*#}" || ollama pull "$${GENERATOR##*#}"']
    depends_on:
      ollama:
        condition: service_healthy

volumes:
  cache:
  data:
  ollama:
  redis:
