/** Whether Past games and Statistics were last answered by the device, because the club was out of reach. */

export const record = { isPartial: false };
