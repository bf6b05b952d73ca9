"""Learn, and review what was learned, with a model. Off until a person names one."""
