"""The example pool in pgvector, embeddings, and action suggestions."""

import os
from pathlib import Path

# Unless this is set before it loads, ONNX Runtime stores a device id and reports its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

MIGRATIONS = Path(__file__).parent / "migrations"
