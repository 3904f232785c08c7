export function PadPage() {
  return null;
}
