from pathlib import Path

# The adapter that the real-estate pack shipped, for SmolLM2-135M-Instruct. It is served in tuned mode.
TUNED_MODEL = Path(__file__).with_name("015c1f6") / "real_estate_model"
