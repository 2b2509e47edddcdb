"""Games whose host runs inside this program: solo, hot-seat, and bots alone."""
