import '../ui/base.css';
import '../ui/layout.css';
import './phone.css';
import { mount } from 'svelte';
import Phone from './Phone.svelte';

mount(Phone, { target: document.body });
