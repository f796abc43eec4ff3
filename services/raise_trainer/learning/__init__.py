"""Learning from traffic: review, training jobs, the registry, and the gate and canary that a version must pass."""
