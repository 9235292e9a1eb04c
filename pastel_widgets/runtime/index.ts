import { type AnyModel, outliveDeadline } from "./link/jupyter";
import { Screen } from "./screen/screen";
import { Stage } from "./stage";

export default () => {
  let stage: Stage;
  return {
    initialize({ model }: { model: AnyModel }) {
      outliveDeadline(model);
      stage = new Stage(model);
      return () => stage.close();
    },
    render({ el }: { el: HTMLElement }) {
      const screen = new Screen(stage, el);
      return () => screen.close();
    },
  };
};
