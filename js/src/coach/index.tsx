export const HintButton = (_: { service: string }) => null;
export const Review = (_: { service: string }) => null;
