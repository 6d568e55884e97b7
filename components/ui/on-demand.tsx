"use client";
import type { ComponentType, ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { useLoaded } from "./use-loaded";

type Load<Props> = () => Promise<ComponentType<Props>>;

interface LoadFailedProps {
  what: string;
  retry: () => void;
  className?: string;
}

/** Only a reload helps once a new release has replaced the files. */
export function LoadFailed({ what, retry, className }: LoadFailedProps): ReactNode {
  const actions = (
    <>
      <Button size="sm" onClick={retry}>
        Try again
      </Button>
      <Button size="sm" variant="ghost" onClick={() => location.reload()}>
        Reload the page
      </Button>
    </>
  );
  return (
    <Notice tone="danger" className={className} actions={actions}>
      {what} did not load. Check your connection.
    </Notice>
  );
}

/** A component that is downloaded when it is first shown. If that fails, the rest of the page goes on working. */
export function onDemand<Props extends object>(
  load: Load<Props>,
  failure: (retry: () => void, props: Props) => ReactNode = (retry) => (
    <LoadFailed what="This panel" retry={retry} className="m-3" />
  ),
): ComponentType<Props> {
  let Component: ComponentType<Props> | undefined;
  const loadAndKeep = (): Promise<unknown> => load().then((loaded) => (Component = loaded));
  return function OnDemand(props) {
    const { failed, retry } = useLoaded(Component ? undefined : loadAndKeep);
    if (Component) return <Component {...props} />;
    return failed && failure(retry, props);
  };
}

export function dialogOnDemand<Props extends { onClose: () => void }>(
  title: string,
  load: Load<Props>,
): ComponentType<Props> {
  return onDemand(load, (retry, { onClose }) => (
    <Dialog title={title} size="sm" onClose={onClose}>
      <LoadFailed what="This dialog" retry={retry} />
    </Dialog>
  ));
}
