import type { VNode } from "preact";
import type { Item, ItemGroup, Notice, Page } from "#types";
import { Actions, NoticeView, Tool } from "./controls.tsx";
import { ItemView } from "./items.tsx";

interface PageProps {
  page: Page;
  notice: Notice | null;
  isSheet?: boolean;
}

export function PageView({ page, notice, isSheet = false }: PageProps): VNode {
  // With no control in it, the keyboard would have no way to scroll the page.
  const isOnlyReading = page.groups.every(isProse);
  return (
    <>
      <div class="page-top">
        <div class="bar">
          {!isSheet && <Tool action={page.back} glyph="back" />}
          <h1 tabIndex={-1}>{page.title}</h1>
          {isSheet && <Tool action={page.back} glyph="close" />}
        </div>
        {notice && <NoticeView notice={notice} />}
      </div>
      <div class="scroll" tabIndex={isOnlyReading ? 0 : undefined}>
        <div class="groups">
          {page.groups.map((group, index) => (
            <GroupView key={group.heading ?? index} group={group} />
          ))}
        </div>
      </div>
      {page.actions.length > 0 && (
        <div class="page-bottom">
          <Actions actions={page.actions} />
        </div>
      )}
    </>
  );
}

function GroupView({ group }: { group: ItemGroup }): VNode {
  return (
    <section class={isProse(group) ? "group prose" : "group"}>
      {group.heading && <h2>{group.heading}</h2>}
      {group.items.length > 0 && (
        <div class="items">
          {group.items.map((item, index) => (
            <ItemView key={identity(item) ?? index} item={item} />
          ))}
        </div>
      )}
      {group.footnote && <p class="footnote">{group.footnote}</p>}
    </section>
  );
}

const isProse = ({ items }: ItemGroup): boolean =>
  items.every(({ type }) => type === "paragraph" || type === "diagram");

/** Keeps the focus on a control while rows come and go around it. */
function identity(item: Item): string | undefined {
  if ("action" in item) return item.action.id;
  if (item.type === "input") return item.field.id;
  return item.type === "choice" ? item.label : undefined;
}
