import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { InputField, Item } from "#types";
import { Diagram } from "./board/board.tsx";
import { PieceIcon } from "./board/piece.tsx";
import { BusyView, Pill } from "./controls.tsx";
import { GlyphView } from "./glyph.tsx";
import { usePress, useSend } from "./send.ts";

type ItemOf<Type extends Item["type"]> = Extract<Item, { type: Type }>;

export function ItemView({ item }: { item: Item }): VNode {
  switch (item.type) {
    case "paragraph":
      return <p class="item paragraph">{item.text}</p>;
    case "entry":
    case "flip":
      return <Row item={item} />;
    case "choice":
      return <Choice item={item} />;
    case "input":
      return <Input field={item.field} />;
    case "tally":
      return (
        <p class="item tally">
          <span>{item.label}</span> <span class="score">{item.score}</span>
        </p>
      );
    case "code":
      return (
        <p class="item code">
          <span class="detail">{item.label}</span>
          <code>{item.text}</code>
        </p>
      );
    case "qr":
      return <Qr item={item} />;
    case "diagram":
      return <Diagram board={item.board} />;
    case "waiting":
      return (
        <div class="item">
          <BusyView busy={item.activity} />
        </div>
      );
  }
}

function Row({ item }: { item: ItemOf<"entry" | "flip"> }): VNode {
  const { action, detail } = item;
  const state = item.type === "flip" && ({ role: "switch", "aria-checked": item.on } as const);
  return (
    <button type="button" class={`item row ${action.emphasis}`} {...state} {...usePress(action)}>
      {action.glyph && <GlyphView glyph={action.glyph} />}
      <span class="words">
        <span>{action.label}</span> {detail && <span class="detail">{detail}</span>}
      </span>
      {item.type === "flip" && <span class="switch" />}
      {item.type === "entry" && item.navigates && <GlyphView glyph="next" />}
    </button>
  );
}

function Choice({ item: { label, options, detail } }: { item: ItemOf<"choice"> }): VNode {
  const send = useSend();
  const id = useId();
  return (
    <div class="item choice">
      <span id={id}>{label}</span>
      <div class="options" role="radiogroup" aria-labelledby={id} aria-describedby={`${id}-detail`}>
        {options.map(({ action, ink, selected }) => (
          <label key={action.id} class="option">
            <input
              type="radio"
              name={id}
              data-id={action.id}
              checked={selected}
              disabled={!action.enabled}
              onChange={() => send({ type: "press", id: action.id })}
            />
            {ink && <PieceIcon ink={ink} />}
            {action.glyph && <GlyphView glyph={action.glyph} />}
            {action.label}
          </label>
        ))}
      </div>
      <span id={`${id}-detail`} class="detail" hidden={!detail}>
        {detail}
      </span>
    </div>
  );
}

function Input({ field }: { field: InputField }): VNode {
  const { submit, problem, isName } = field;
  const send = useSend();
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  // While the player types, their own text stands, and so does their cursor.
  const showStoredText = () => {
    if (box.current && box.current !== document.activeElement) box.current.value = field.text;
  };
  useLayoutEffect(showStoredText);

  return (
    <div class="item field">
      <label for={id}>{field.label}</label>
      <div class="entry">
        <input
          ref={box}
          id={id}
          type="text"
          data-id={field.id}
          placeholder={field.placeholder}
          autocomplete="off"
          autocorrect="off"
          autocapitalize={isName ? "words" : "none"}
          spellcheck={false}
          enterkeyhint={submit ? "go" : "done"}
          aria-invalid={problem !== null}
          aria-describedby={problem ? `${id}-problem` : undefined}
          onInput={({ currentTarget }) =>
            send({ type: "edit", id: field.id, text: currentTarget.value })
          }
          onBlur={showStoredText}
          onKeyDown={({ key, isComposing }) => {
            if (key !== "Enter" || isComposing || !submit?.enabled) return;
            send({ type: "press", id: submit.id });
          }}
        />
        {submit && <Pill action={submit} />}
      </div>
      {problem && (
        <p id={`${id}-problem`} class="problem">
          {problem}
        </p>
      )}
    </div>
  );
}

function Qr({ item: { label, size, modules } }: { item: ItemOf<"qr"> }): VNode {
  const square = (index: number) => `M${index % size} ${Math.floor(index / size)}h1v1h-1z`;
  const path = modules.map((dark, index) => (dark ? square(index) : "")).join("");
  return (
    <div class="item">
      <svg class="qr" role="img" aria-label={label} viewBox={`-4 -4 ${size + 8} ${size + 8}`}>
        <path d={path} />
      </svg>
    </div>
  );
}
