<script lang="ts">
  import DropOverlay from '../../shell/DropOverlay.svelte';
  import { importDropped } from './actions';
</script>

<DropOverlay
  title="Drop to import the campaign"
  detail="It is checked first, and nothing here is overwritten."
  ondrop={importDropped}
/>
