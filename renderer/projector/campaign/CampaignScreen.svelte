<script lang="ts">
  import type { CampaignMapView } from '#shared/plan/views';
  import ChartMap from '../../board/chart/ChartMap.svelte';
  import FittedText from '../FittedText.svelte';
  import StorySoFar from './StorySoFar.svelte';
  import UpNext from './UpNext.svelte';

  let { view }: { view: CampaignMapView } = $props();
</script>

<section data-testid="tv-campaign">
  <div class="map">
    <ChartMap chart={view.chart}>
      <h1>
        <FittedText
          text={view.title}
          fits={[
            [2.4, 1],
            [1.5, 2],
          ]}
        />
      </h1>
    </ChartMap>
  </div>
  <aside>
    <StorySoFar {view} />
    <UpNext next={view.next} finale={view.finale} />
  </aside>
</section>

<style>
  section {
    display: flex;
    height: 100%;
    align-items: center;
  }
  .map {
    width: min(75cqw, 100cqh * 4 / 3);
    flex: none;
  }
  h1 {
    position: absolute;
    top: 0;
    right: 0;
    left: 0;
    padding: 0.9rem 1.3rem 1.6rem;
    background: linear-gradient(#0009, transparent);
    filter: drop-shadow(0 0.08rem 0.12rem #000c);
    font: 1rem / 1.15 var(--font-display);
  }
  aside {
    display: flex;
    min-width: 0;
    min-height: 0;
    flex: 1;
    flex-direction: column;
    align-self: stretch;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.8rem 0.8rem;
  }
  @container (orientation: portrait) {
    section {
      flex-direction: column;
    }
    .map {
      width: 100cqw;
    }
  }
</style>
