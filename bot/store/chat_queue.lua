-- Each chat's queue, as atomic steps. See chat_queue.py.
-- KEYS: ready, busy, seen. ARGV: step, worker, and then the step's own.
local ready, busy, seen = KEYS[1], KEYS[2], KEYS[3]
local worker = ARGV[2]
local GROUP = 'workers'
local steps = {}

local function owns(entry)
  local pending = redis.call('XPENDING', ready, GROUP, entry, entry, 1)[1]
  return pending and pending[2] == worker
end

-- The oldest unsent message; else the next events; else nothing, and the chat is released.
local function next_work(entry, chat, inbox, outbox)
  local message = redis.call('LINDEX', outbox, 0)
  if message then return {'message', message} end
  local events = redis.call('LRANGE', inbox, 0, 7)
  if events[1] then
    return {'event', redis.call('HINCRBY', busy, chat, 1), redis.call('LLEN', inbox), unpack(events)}
  end
  redis.call('HDEL', busy, chat)
  redis.call('XACK', ready, GROUP, entry)
  redis.call('XDEL', ready, entry)
  return {'done'}
end

-- Arguments: seconds to remember an id, and then id, chat, inbox, event for each update.
function steps.submit()
  local now = redis.call('TIME')[1]
  redis.call('ZREMRANGEBYSCORE', seen, '-inf', now - ARGV[3])
  local fresh = 0
  for i = 4, #ARGV, 4 do
    if redis.call('ZADD', seen, 'NX', now, ARGV[i]) == 1 then
      fresh = fresh + 1
      redis.call('RPUSH', ARGV[i + 2], ARGV[i + 3])
      if redis.call('HSETNX', busy, ARGV[i + 1], 0) == 1 then
        redis.call('XADD', ready, '*', 'chat', ARGV[i + 1])
      end
    end
  end
  return fresh
end

-- Arguments: entries.
function steps.renew()
  for i = 3, #ARGV do
    if owns(ARGV[i]) then redis.call('XCLAIM', ready, GROUP, worker, 0, ARGV[i], 'JUSTID') end
  end
  return 0
end

-- Arguments: entry, chat, inbox, outbox; the list whose head is finished ('' for none) and that
-- head; and commands to run with it, as JSON. Run twice, it acts once, as the head has moved on.
function steps.advance()
  local entry, chat, inbox, outbox, list, head, commands = unpack(ARGV, 3)
  if not owns(entry) then return {'done'} end
  if list ~= '' and redis.call('LINDEX', list, 0) == head then
    redis.call('LPOP', list)
    if list == inbox then redis.call('HSET', busy, chat, 0) end
    for _, command in ipairs(cjson.decode(commands)) do
      -- Only the projector needs the channel, which a Redis user may have no right to.
      (command[1] == 'PUBLISH' and redis.pcall or redis.call)(unpack(command))
    end
  end
  return next_work(entry, chat, inbox, outbox)
end

return steps[ARGV[1]]()
