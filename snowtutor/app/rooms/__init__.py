"""Classes and shared tables. Kernels are separate processes, so they meet in one small service."""
