/** Tells the server when this learner's day ends. */
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `zone=${timeZone};path=/;max-age=34560000;samesite=lax`;
