/** The bundle's own text: an expression that starts it again, in a worker or in a baked page. */
export const program = { text: "" };
