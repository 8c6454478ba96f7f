function readLimits(env) {
	const number = (name, fallback) => {
		const text = env[name]?.trim() ?? "";
		return /^\d{1,9}(\.\d+)?$/.test(text) ? Number(text) : fallback;
	};
	const whole = (name, fallback) => Math.floor(number(name, fallback));
	return {
		maxFixRetries: Math.min(whole("SOPKIT_MAX_FIX_RETRIES", 3), 8),
		stallWindow: /^-\d+$/.test(env.SOPKIT_STALL_WINDOW ?? "") ? 0 : whole("SOPKIT_STALL_WINDOW", 2),
		keepRuns: whole("SOPKIT_STATE_KEEP_RUNS", 20),
		keepLog: Math.max(whole("SOPKIT_STATE_KEEP_LOG", 200), 50),
		slowdownFactor: number("SOPKIT_HEALTH_SLOWDOWN_FACTOR", 2),
		flakyWindow: whole("SOPKIT_HEALTH_FLAKY_WINDOW", 10)
	};
}
Object.defineProperty(exports, "readLimits", {
	enumerable: true,
	get: function() {
		return readLimits;
	}
});
