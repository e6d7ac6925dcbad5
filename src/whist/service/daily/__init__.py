"""The Daily: attempts, results, yardsticks and boards."""
