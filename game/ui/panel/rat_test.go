package panel

const (
	blocking = `[world]
map = """
#T*#
#S.#
####"""
endless = true
[world.legend]
T = { kind = "tone", when = "never", pitch = 1000 }
"*" = { kind = "lamp", when = "never" }
[[agent]]
learner = "rat"
[[phase]]
interval = 60
trial = [{ times = 20, stimuli = "tone", shock = 1 }]
[[phase]]
interval = 60
trial = [{ times = 2, stimuli = ["tone", "lamp"], shock = 1 }]
`
	// blockingTicks comes within the last trial.
	blockingTicks = 21*70 - 10 + 135
	ratsCorridor  = "[world]\nmap = 'X..S...G'\n[[agent]]\nlearner = 'rat'\n"
)
