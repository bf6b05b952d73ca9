"""An attempt as a job, which `evolve worker` runs on any machine of a fleet."""

from evolve_crew.attempt import attempt
from evolve_fleet import Job

ATTEMPT = Job("crew", attempt)
