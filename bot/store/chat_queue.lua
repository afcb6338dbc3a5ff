-- Each chat's queue, as atomic steps. See chat_queue.py.
-- KEYS: ready, busy, seen, timers. ARGV: step, worker, and then the step's own.
local ready, busy, seen, timers = unpack(KEYS)
local worker = ARGV[2]
local GROUP = 'workers'
local SMALL_BACKLOG = 8
local steps = {}

local function owns(entry)
  local pending = redis.call('XPENDING', ready, GROUP, entry, entry, 1)[1]
  return pending and pending[2] == worker
end

local function wake(chat)
  if redis.call('HSETNX', busy, chat, 0) == 1 then redis.call('XADD', ready, '*', 'chat', chat) end
end

local function run(commands)
  for _, command in ipairs(cjson.decode(commands)) do
    if command[1] == 'WAKE' then
      wake(command[2])
    else  -- only the projector needs the channel, which a Redis user may have no right to
      (command[1] == 'PUBLISH' and redis.pcall or redis.call)(unpack(command))
    end
  end
end

local function from_the_crowd(event)
  return event:find('"crowd":true', 1, true)
end

-- At the back; but ahead of the audience's events, if many are waiting there. The head is in hand.
local function enqueue(inbox, event)
  local overtaken, first = 0, nil
  if not from_the_crowd(event) and redis.call('LLEN', inbox) > SMALL_BACKLOG then
    local waiting = redis.call('LRANGE', inbox, 1, -1)
    while overtaken < #waiting and from_the_crowd(waiting[#waiting - overtaken]) do
      first, overtaken = waiting[#waiting - overtaken], overtaken + 1
    end
  end
  if overtaken > SMALL_BACKLOG then
    redis.call('LINSERT', inbox, 'BEFORE', first, event)
  else
    redis.call('RPUSH', inbox, event)
  end
end

-- The oldest unsent messages; else the next events; else nothing, and the chat is released.
local function next_work(entry, chat, inbox, outbox)
  local messages = redis.call('LRANGE', outbox, 0, 7)
  if messages[1] then return {'message', unpack(messages)} end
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
      enqueue(ARGV[i + 2], ARGV[i + 3])
      wake(ARGV[i + 1])
    end
  end
  return fresh
end

-- Arguments: the id of an update that was handled outside the queue, and its commands, as JSON.
function steps.record()
  redis.call('ZADD', seen, redis.call('TIME')[1], ARGV[3])
  run(ARGV[4])
  return 0
end

-- Arguments: the time, and what comes before a chat's name in its inbox's.
function steps.ring()
  for _, event in ipairs(redis.call('ZRANGEBYSCORE', timers, '-inf', ARGV[3])) do
    local chat = cjson.decode(event).chat
    redis.call('ZREM', timers, event)
    enqueue(ARGV[4] .. chat, event)
    wake(chat)
  end
  return 0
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
    run(commands)
  end
  return next_work(entry, chat, inbox, outbox)
end

return steps[ARGV[1]]()
