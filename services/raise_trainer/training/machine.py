"""Gets the most out of the devices at hand."""

import ctypes
import os
import platform

import psutil
import torch
from accelerate import Accelerator, FullyShardedDataParallelPlugin

from raise_agent.errors import RaiseError

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def accelerator(*, needs_gpu: bool) -> Accelerator:
    """Several GPUs shard the model (FSDP). Several CPU processes each hold a copy (DDP)."""
    if not torch.cuda.is_available():
        if needs_gpu:
            built = f"CUDA {torch.version.cuda}" if torch.version.cuda else "the CPU alone"
            raise RaiseError(
                f"RAISE_LEARN_ON_GPU is set, but torch {torch.__version__}, built for {built}, finds no GPU: "
                "check that this process is given one, and that its driver is new enough"
            )
        _keep_freed_memory()
        return Accelerator(cpu=True)
    sharding = None
    if int(os.environ.get("WORLD_SIZE", 1)) > 1 and "ACCELERATE_USE_FSDP" not in os.environ:
        sharding = FullyShardedDataParallelPlugin(fsdp_version=2, auto_wrap_policy="transformer_based_wrap")
    return Accelerator(fsdp_plugin=sharding)


def has_fast_bfloat16(device: torch.device) -> bool:
    """Where it is emulated, it is many times slower than float32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return bool(torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())


def give_back_memory() -> None:
    """Passes of many sizes leave ever more holes in what is kept. Taking it back is slow, so this waits for a need."""
    memory = psutil.virtual_memory()
    if memory.available < memory.total / 10 and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _keep_freed_memory() -> None:
    """glibc returns each large tensor's pages to the kernel, and the next pass would fault them all in again."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, -1)
