"""The libraries that we load report to nobody."""

import subprocess
import sys


def test_loading_the_embedder_stores_no_device_id(tmp_path):
    environment = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", "import raise_retriever.embedding"], env=environment, check=True)
    assert list(tmp_path.iterdir()) == []
