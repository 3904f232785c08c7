// Symbols that must read at the size of a letter, so they are drawn from a few bold shapes.

/** Points round a sun at the given height, at those eighths of a turn. */
function rays(height: number, eighths: number[]): string {
  const point = (eighth: number, radius: number) => {
    const angle = (eighth * Math.PI) / 4;
    return `${Math.round(256 + radius * Math.cos(angle))} ${Math.round(height - radius * Math.sin(angle))}`;
  };
  return eighths
    .map((n) => `M${point(n - 0.33, 160)}L${point(n, 254)}L${point(n + 0.33, 160)}z`)
    .join("");
}

export const dawn = `M8 384h496v52H8zM126 352a130 130 0 0 1 260 0z${rays(340, [0.3, 1.15, 2, 2.85, 3.7])}`;
export const day = `M126 256a130 130 0 1 0 260 0a130 130 0 1 0-260 0z${rays(256, [0, 1, 2, 3, 4, 5, 6, 7])}`;
export const sunset =
  "M66 244a190 190 0 0 1 380 0zM8 276h496v48H8zM88 356h336v44H88zM176 432h160v40H176z";
export const night = "M300 36A224 224 0 1 0 474 340A180 180 0 0 1 300 36z";
export const event = "M256 4l252 252-252 252L4 256zM218 116l12 184h52l12-184zM222 334v66h68v-66z";
export const move = "M4 256l160-150v104h184V106l160 150-160 150V302H164v104z";
export const ability = "M320 4L76 296h144l-36 212 252-308H288z";
export const quest = "M64 16h52v480H64zM136 40h340l-92 124 92 124H136z";
export const lore =
  "M12 84q120-30 228 30v334q-108-56-228-28zM500 84q-120-30-228 30v334q108-56 228-28z";
export const treasure =
  "M24 216q0-144 112-144h240q112 0 112 144H312v-40H200v40zM24 248h176v88h112v-88h176v200H24zM228 204h56v104h-56z";
export const monster =
  "M40 16l112 104q104-48 208 0L472 16l-20 260-76 92-24 128-48-84-48 84-48-84-48 84-24-128-76-92zM132 220l20 76h76zM380 220l-96 76h76z";
export const relic = "M96 32h320q0 208-128 248v120l96 48v40H128v-40l96-48V280Q96 240 96 32z";
export const aura =
  "M16 256a240 240 0 1 0 480 0a240 240 0 1 0-480 0zM72 256a184 184 0 1 1 368 0a184 184 0 1 1-368 0zM256 108l44 104 104 44-104 44-44 104-44-104-104-44 104-44z";
