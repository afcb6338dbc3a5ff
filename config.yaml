# Every setting, at its default. Secrets and addresses of services are environment variables:
# see docs/configuration.md. Relative paths start from the working directory.

# What writes the lines (docs/generators.md):
#   bundled                            the model that ships with the bot
#   http://localhost:11434/v1#qwen3    an OpenAI-compatible server, and its model after the #
#   Qwen/Qwen3-8B-GGUF  or  ./my.gguf  a GGUF model, run on llama.cpp
#   Qwen/Qwen3-0.6B  or  ./my-model    a transformers model, or a folder from `crosstalk train`
#   markov  or  markov:./scripts       a Markov chain
generator: bundled
generator_timeout_seconds: 20   # after this, the bundled model answers in a server's place
generator_options: {}           # merged into each request to a server; null removes a key
cache_megabytes: 150            # the bundled model's memory of recent shows

sampling:
  candidates: 10                # lines drawn a turn; fewer under load, and one from a large model
  temperature: 0.6
  top_p: 0.9

personas:
  default: laoguo               # a card's file name
  folders: []                   # your own folders, each with cards/ or routines/ (docs/personas.md)

insults:
  words: []                     # more words to block
  allowed: []                   # phrases to let through
  classifier: bundled           # or a folder from `crosstalk train insults`, or none

shows:
  plan: true                    # as Dou, follow a routine; false improvises every line
  idle_seat_seconds: 300        # in a group, a performer who keeps the stage waiting loses the seat
  retention_days:               # erase a chat's data after this long unused; blank keeps it

games:
  answer_seconds: 75            # a party's clocks: to write, to vote in one heat, to read the result
  vote_seconds: 35
  result_seconds: 15
  timezone: Asia/Shanghai       # for /daily's date and hour

voice:                          # needs `./run setup voice` (docs/voice.md)
  hearing: bundled              # or a folder, or a server as http://host/v1#MODEL, or none
  speaking: bundled             # likewise
  names: {}                     # a server's names for the voices, such as {zm_yunjian: onyx}
  longest_note_seconds: 60

telegram:
  allowed_chats: []             # chat ids; empty allows all
  webhook_url: ""               # the public URL to take updates at; empty polls instead
  webhook_host: 127.0.0.1       # where the webhook listens, behind your TLS proxy
  webhook_port: 8443
  chat_messages_a_second: 1     # Telegram's send limits, held across all workers
  group_messages_a_minute: 20
  messages_a_second: 30
  pause_seconds: 1              # in private, how long to wait for more after a Dou's fragment

health:                         # /health and /metrics of `crosstalk serve` and `crosstalk web`
  host: 127.0.0.1
  port: 9464

web:                            # `crosstalk web`
  host: 127.0.0.1
  port: 8080
  public_url: ""                # how phones and /stage links reach it, such as https://stage.example

experiment:                     # a study's YAML file (docs/experiments.md); blank runs none
