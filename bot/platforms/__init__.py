"""Where people meet the bot: Telegram, the browser and the terminal."""
