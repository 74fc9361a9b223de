export const round = (value) => Number(value.toFixed(9));
export const ceil = (value) => Math.ceil(round(value));
export const floor = (value) => Math.floor(round(value));
export const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
export const key = (name) => name.trim().replace(/ +/g, " ").toLowerCase();
export const named = (rows, name) => rows.find((row) => key(row.name) === key(name));
