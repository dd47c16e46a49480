<script lang="ts">
  import DropVeil from '../../shell/DropVeil.svelte';
  import { importDropped } from './actions';
</script>

<DropVeil
  title="Drop to import the campaign"
  detail="It is checked first, and nothing here is overwritten."
  ondrop={importDropped}
/>
