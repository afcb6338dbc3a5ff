"""What a worker counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, what: str, *labels: str) -> Counter:
            return Counter(f"crosstalk_{name}", what, labels, registry=registry)

        self.events = counter("events", "Events handled", "kind")
        self.lines = counter("lines", "Lines that the bot said", "source")
        self.dropped = counter("dropped_candidates", "Candidates that a filter dropped", "reason")
        self.blocked = counter("blocked_inputs", "Insults from users that were turned aside")
        self.dead_letters = counter("events_set_aside", "Events that could not be handled")
        self.sends = counter("sends", "Attempts to send a message", "result")
        self.seconds = Histogram("crosstalk_event_seconds", "Time on an event", registry=registry)
        self.busy = Gauge("crosstalk_busy_chats", "Chats with work waiting", registry=registry)
