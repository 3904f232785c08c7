import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { HeroMat } from "../hero";

export default widget(() => {
  const [hero, owner, mission] = [useTrait("hero"), useTrait("owner"), useTrait("mission")];
  return (
    <LoneBoard>
      <HeroMat hero={hero} seat={owner} tested={hero.hand ? mission?.stat : mission?.card.stat} />
    </LoneBoard>
  );
}, NARROW);
