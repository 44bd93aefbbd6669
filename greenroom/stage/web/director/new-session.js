// Starting a session: for a class, or for one person against an AI cast.

import { ask } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { report } from "../shared/messages.js";
import { field, portrait } from "../shared/widgets.js";
import { plural } from "../shared/words.js";
import { showJoinCard } from "./join-card.js";
import { office } from "./office.js";
import { classPath } from "./routes.js";

const MAX_HEAD_COUNT = 120;
const plan = { scenario: null, headCount: 30, aiRoles: [], busy: false };

function chosenScenario() {
  const { scenarios } = office.house;
  return scenarios.find(({ name }) => name === plan.scenario) ?? scenarios[0];
}

function revise(changes) {
  Object.assign(plan, changes);
  office.onchange();
}

/** Radio buttons named `scenario`, one for each playbill. */
export function scenarioChoice(chosen, onchange) {
  const playbills = office.house.scenarios.map(({ name, title, premise, minutes, roles }) =>
    h(
      "label.playbill",
      { key: name },
      h("input", {
        type: "radio",
        name: "scenario",
        value: name,
        checked: name === chosen,
        onchange,
      }),
      h("b", title),

      h("small", plural(roles.length, "role"), minutes && ` · ${plural(minutes, "minute")}`),
      h("span.faces", [roles.map(({ look }) => portrait(look))]),
      h("span.premise", premise),
    ),
  );
  return h("fieldset", h("legend", "Scenario"), h("div.playbills", playbills));
}

/** Check boxes for the roles to keep for the AI. One role is always left for pupils. */
export function aiRoleChoice(scenario, chosen, choose) {
  const lastForPupils = chosen.length === scenario.roles.length - 1;
  const onchange = ({ target }) =>
    choose(target.checked ? [...chosen, target.value] : chosen.filter((n) => n !== target.value));
  const choices = scenario.roles.map(({ name }) => {
    const checked = chosen.includes(name);
    const box = { type: "checkbox", name: "ai_roles", value: name, onchange };
    return h(
      "label.choice",
      { key: `${scenario.name} ${name}` },
      h("input", { ...box, checked, disabled: lastForPupils && !checked }),
      name,
    );
  });
  return h("fieldset", h("legend", "Keep roles for the AI (optional)"), h("div.choices", choices));
}

export function newClassForm() {
  const scenario = chosenScenario();
  const headCount = h("input", {
    type: "number",
    name: "head_count",
    required: true,
    min: 1,
    max: MAX_HEAD_COUNT,
    value: plan.headCount,
    oninput: ({ target }) => target.validity.valid && revise({ headCount: target.valueAsNumber }),
  });
  return h(
    "form.stack",
    { onsubmit: openClass },
    h(
      "div.field-pair",
      field("How many pupils?", headCount),
      field(
        "Class name (optional)",
        h("input", { name: "name", maxlength: 80, autocomplete: "off" }),
      ),
    ),
    scenarioChoice(scenario.name, ({ target }) => revise({ scenario: target.value, aiRoles: [] })),
    aiRoleChoice(scenario, plan.aiRoles, (aiRoles) => revise({ aiRoles })),
    h(
      "div.actions",
      h("button.primary.large", { "aria-disabled": plan.busy }, "Open the class", icon("next")),
      h("p.forecast", { role: "status" }, forecast(scenario)),
    ),
  );
}

function forecast({ roles }) {
  const places = roles.length - plan.aiRoles.length;
  const rooms = Math.ceil(plan.headCount / places);
  const gaps = rooms * places - plan.headCount;
  const filling = gaps ? ` The AI fills ${plural(gaps, "spare role")}.` : "";
  return `${plural(rooms, "room")} of up to ${plural(places, "pupil")}.${filling}`;
}

async function openClass(event) {
  event.preventDefault();
  if (plan.busy) return;
  const name = new FormData(event.target).get("name").trim();
  revise({ busy: true });
  try {
    const session = await office.create({
      scenario: chosenScenario().name,
      head_count: plan.headCount,
      name,
      ai_roles: plan.aiRoles,
    });
    addEventListener("hashchange", () => showJoinCard(session.id), { once: true });
    location.hash = classPath(session);
  } catch (error) {
    report(error);
  }
  revise({ busy: false });
}

export function offerPractice() {
  const parts = office.house.scenarios.flatMap((scenario) =>
    scenario.roles.map((role) => ({ scenario, role })),
  );
  const first = parts.findIndex(({ scenario }) => scenario.name === chosenScenario().name);
  const choice = ({ role }, value) =>
    h(
      "label.choice.role",
      { title: role.about },
      h("input", { type: "radio", name: "part", value, checked: value === first }),
      portrait(role.look),
      role.name,
    );
  const groups = office.house.scenarios.map((scenario) => {
    const choices = parts.map((part, place) => part.scenario === scenario && choice(part, place));
    return h("fieldset", h("legend", scenario.title), h("div.choices", choices));
  });
  ask({
    title: "Who will you play?",
    body: [groups, h("small", "The browser’s Back button brings you here again.")],
    confirm: "Step on stage",
    submit: async (form) => {
      const { scenario, role } = parts[form.get("part")];
      const { join_pass } = await office.create({
        scenario: scenario.name,
        head_count: 1,
        name: `Practice as ${role.name}`,
        ai_roles: scenario.roles.map(({ name }) => name).filter((name) => name !== role.name),
        practice: true,
      });
      location.assign(`/#${join_pass}`);
    },
  });
}
