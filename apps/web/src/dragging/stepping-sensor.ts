import {
  KeyboardSensor,
  type KeyboardSensorOptions,
  type SensorInstance,
  type SensorProps,
} from '@dnd-kit/core';
import { STEPPED_TO } from './slots';

/**
 * Drags by keyboard from slot to slot. The stock sensor moves by pixels, which cannot cross from
 * the days to the tray, since each scrolls by itself.
 */
export class SteppingSensor implements SensorInstance {
  static readonly activators = KeyboardSensor.activators;
  readonly autoScrollEnabled = false;

  private readonly listening = new AbortController();
  private readonly slots: HTMLElement[];
  private index: number;

  constructor(private readonly props: SensorProps<KeyboardSensorOptions>) {
    const row = props.activeNode.node.current;
    const all = [...document.querySelectorAll<HTMLElement>('[data-slot-of]')];
    this.index = all.findLastIndex((slot) => row?.contains(slot) || precedes(slot, row));
    // The slots above and below a row both mean the place where it is.
    this.slots = row?.contains(all[this.index] ?? null) ? all.toSpliced(this.index + 1, 1) : all;

    const options = { signal: this.listening.signal, capture: true };
    window.addEventListener('keydown', (event) => this.onKey(event), options);
    window.addEventListener('pointerdown', () => this.finish(props.onCancel), options);
    props.onStart({ x: 0, y: 0 });
  }

  private onKey(event: KeyboardEvent): void {
    const action = this.actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  private actionFor({ key, repeat }: KeyboardEvent): (() => void) | undefined {
    const list = this.slots[this.index]?.dataset.slotOf;
    const inAnotherList = (direction: number) => (slot: HTMLElement, index: number) =>
      Math.sign(index - this.index) === direction && slot.dataset.slotOf !== list;
    const drop = () => repeat || this.finish(this.props.onEnd);
    const cancel = () => this.finish(this.props.onCancel);
    return {
      ArrowUp: () => this.stepTo(this.index - 1),
      ArrowDown: () => this.stepTo(this.index + 1),
      ArrowLeft: () => this.stepTo(this.slots.findLastIndex(inAnotherList(-1))),
      ArrowRight: () => this.stepTo(this.slots.findIndex(inAnotherList(1))),
      End: () => this.stepTo(this.slots.length - 1),
      Home: () => this.stepTo(0),
      ' ': drop,
      Enter: drop,
      Escape: cancel,
      Tab: cancel,
    }[key];
  }

  private stepTo(index: number): void {
    const slot = this.slots[index];
    if (!slot) return;
    this.slots[this.index]?.removeAttribute(STEPPED_TO);
    this.index = index;
    slot.setAttribute(STEPPED_TO, '');
    slot.scrollIntoView({ block: 'nearest' });
    this.props.onMove({ x: 0, y: index + 1 });
  }

  private finish(report: () => void): void {
    this.listening.abort();
    report();
    this.slots[this.index]?.removeAttribute(STEPPED_TO);
  }
}

function precedes(node: Node, other: Node | null): boolean {
  return Boolean(other && other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING);
}
