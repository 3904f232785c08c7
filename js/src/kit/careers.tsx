import "./careers.css";

interface CareersProps {
  /** What each row is: a player, say. */
  by: string;
  headings: string[];
  rows: [name: string, ...figures: (string | number)[]][];
}

/** How each has fared over many games. */
export function Careers({ by, headings, rows }: CareersProps) {
  if (rows.length === 0) return null;
  return (
    <table class="careers" aria-label={`By ${by}`}>
      <thead>
        <tr>
          {[by, ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...figures]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {figures.map((figure, at) => (
              <td key={at}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
