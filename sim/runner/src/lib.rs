//! Replays Springtail runs on emulated CPUs.
