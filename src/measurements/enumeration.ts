export const ENUMERATION_VCPUS = [2, 4, 8, 16] as const;

/** Concurrent enumerations answered within 5 s. The 800 is where the 7.13 broker collapsed. */
export const ENUMERATION_LIMITS = {
  fma: [180, 380, 655, 800],
  ima: [140, 250, 400, 570],
} as const;
