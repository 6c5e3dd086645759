id: combined
name: Combined
flavour: You bring all of your tools to every job.
combines: true
