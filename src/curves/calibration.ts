export interface CalibrationFit {
  /** Speed relative to the published rig. */
  factor: number;
  points: number;
  /** What one factor leaves unexplained, as fractions of the calibrated speed. */
  meanError: number;
  worstError: number;
  fitsBadly: boolean;
}

// Assumptions: about twice what interpolating the published tables gets wrong.
const BAD_MEAN_ERROR = 0.15;
const BAD_WORST_ERROR = 0.4;

/** Fits one factor to ratios of observed to published speed: their geometric mean. */
export function fitCalibration(speedRatios: readonly number[]): CalibrationFit {
  const points = speedRatios.length;
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / points;
  const factor = 2 ** mean(speedRatios.map(Math.log2));
  const errors = speedRatios.map((ratio) => Math.abs(ratio / factor - 1));
  const meanError = mean(errors);
  const worstError = errors.reduce((worst, error) => Math.max(worst, error), 0);
  const fitsBadly = meanError > BAD_MEAN_ERROR || worstError > BAD_WORST_ERROR;
  return { factor, points, meanError, worstError, fitsBadly };
}
