"""A GenICam camera. A vendor's producer can wedge or crash, so it runs in a process that can be killed:
`driver` is the service's side, `worker` the other process. Never run with a real camera, only with TLSimu."""
