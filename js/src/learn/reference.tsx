export const Reference = (_: { service: string; topic: string; onClose: () => void }) => null;
